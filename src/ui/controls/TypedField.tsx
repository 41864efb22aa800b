import { use, useId, useState } from 'react';
import type { ComponentProps, KeyboardEvent, ReactElement } from 'react';
import type * as z from 'zod';
import { validate } from '../../rules';
import { catchRefusal, keepEditing, withoutAsking } from '../../store';
import styles from './Field.module.css';
import { FormContext } from './Form';
import { LabelledField } from './LabelledField';
import type { LabelProps } from './LabelledField';
import { useUnsavedInput } from './use-unsaved-input';

/** What a text means, or else why it is refused, in words that follow the field's label. */
export type Reading<Value> = { value: Value } | { cause: string };

export interface FieldProps
  extends
    LabelProps,
    Pick<ComponentProps<'input'>, 'placeholder' | 'autoFocus' | 'list' | 'maxLength'> {
  /** Checks the value. A field in a form needs it, or the form is refused as a whole instead. */
  schema?: z.ZodType;
}

interface TypedFieldProps<Value> extends FieldProps, Pick<ComponentProps<'input'>, 'inputMode'> {
  /** Is told of each keystroke, whether or not the text can be read. */
  onType?: (text: string) => void;
  onFocus?: () => void;
  /** The current value, as text. */
  text: string;
  multiline?: boolean;
  read: (text: string) => Reading<Value>;
  /** The text after the up arrow (1) or the down arrow (-1). */
  step?: (text: string, by: 1 | -1) => string;
  onCommit: (value: Value) => void;
}

/** `Supplies (days)` is called `“Supplies”` in a sentence. */
function nameOf(label: string): string {
  return `“${label.replace(/ \([^()]*\)$/, '')}”`;
}

/**
 * The input behind every text, number, date and place field. Text that is refused stays in it,
 * with the reason below.
 *
 * In a `Form` it commits each keystroke, to the form's draft. On its own it edits a value of the
 * campaign, so it commits on Enter or on losing the focus, as one undo step, and Esc takes back
 * the typing.
 */
export function TypedField<Value>({
  label,
  span,
  text,
  multiline,
  schema,
  read,
  step,
  onType,
  onFocus,
  onCommit,
  ...rest
}: TypedFieldProps<Value>): ReactElement {
  const resets = use(FormContext);
  const [edit, setEdit] = useState<{ text: string; resets: number | null; problem?: string }>();
  const problemId = useId();
  const [isInForm, name] = [resets !== null, nameOf(label)];
  // Resetting the form drops what was typed before.
  const typed = edit?.resets === resets ? edit : undefined;
  const shown = typed?.text ?? text;
  const reading = check(shown);
  const isRefused = !!typed && (!!typed.problem || ('cause' in reading && isInForm));
  useUnsavedInput(
    !!typed && shown !== text && (isRefused || !isInForm),
    isRefused ? `${name} cannot take what you typed` : null,
    () => setEdit(undefined),
  );

  function check(candidate: string): Reading<Value> {
    const result = read(candidate);
    if ('cause' in result || result.value === null || !schema) return result;
    const checked = validate(schema, result.value);
    return 'value' in checked ? result : { cause: checked.problems[0]?.cause ?? '' };
  }

  function type(next: string): void {
    keepEditing();
    onType?.(next);
    setEdit({ text: next, resets });
    const result = check(next);
    if (isInForm && 'value' in result) onCommit(result.value);
  }

  function problemOnCommit(): string | undefined {
    if (!isInForm && shown === text) return undefined;
    if ('cause' in reading) return `${name} ${reading.cause}.`;
    const refusal = !isInForm && catchRefusal(() => withoutAsking(() => onCommit(reading.value)));
    if (!refusal) return undefined;
    const cause = refusal.problems?.[0]?.cause;
    return cause ? `${name} ${cause}.` : `${name} was not changed. ${refusal.lines.join(' ')}`;
  }

  function finish(): void {
    const problem = problemOnCommit();
    setEdit(problem ? { text: shown, resets, problem } : undefined);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    if (event.nativeEvent.isComposing) return;
    if (step && (key === 'ArrowUp' || key === 'ArrowDown')) {
      event.preventDefault();
      type(step(shown, key === 'ArrowUp' ? 1 : -1));
    } else if (typed && key === 'Enter' && !multiline) {
      finish();
    } else if (typed && key === 'Escape' && !isInForm) {
      event.preventDefault();
      // Multiline text may be long, so Esc keeps it. Undo can still take it back.
      if (multiline) finish();
      else setEdit(undefined);
    }
  }

  const Control = multiline ? 'textarea' : 'input';
  return (
    <>
      <LabelledField label={label} span={span}>
        {(id) => (
          <Control
            {...rest}
            ref={(control: HTMLInputElement | HTMLTextAreaElement | null) =>
              control?.setCustomValidity('cause' in reading ? reading.cause : '')
            }
            id={id}
            value={shown}
            data-typing={!!typed && !isInForm}
            aria-invalid={!!typed?.problem}
            aria-describedby={typed?.problem && problemId}
            autoComplete="off"
            spellCheck={multiline ?? false}
            onChange={({ target }) => type(target.value)}
            onFocus={({ target }) => {
              onFocus?.();
              if (rest.autoFocus && !typed) target.select();
            }}
            onBlur={() => typed && finish()}
            onInvalid={finish}
            onKeyDown={onKeyDown}
          />
        )}
      </LabelledField>
      {typed?.problem && (
        <p id={problemId} className={styles.problem} role="alert">
          {typed.problem}
        </p>
      )}
    </>
  );
}
