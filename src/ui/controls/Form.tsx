import { createContext, useRef, useState } from 'react';
import type { ReactElement, ReactNode, SubmitEvent } from 'react';
import {
  activeDiePrompt,
  dismissRefusal,
  keepEditing,
  notify,
  useAppStore,
  waitForDice,
  withoutAsking,
} from '../../store';
import styles from './Field.module.css';
import { useUnsavedInput } from './use-unsaved-input';

/** How often the enclosing form has been reset. Null outside a form. */
export const FormContext = createContext<number | null>(null);

interface FormProps {
  /** Names the form, to screen readers and when asking whether to discard it. */
  label: string;
  /** From `useDraft`. A form whose values close with it needs no `reset`. */
  draft: { isChanged: boolean; reset?: () => void };
  /** Gets the `value` of the submit button that was pressed. Enter presses the first. */
  onSubmit: (button: string) => unknown;
  /** Called once the submission has been accepted, if need be by "Do it anyway". */
  onDone?: () => void;
  className?: string;
  children: ReactNode;
}

function focusFirstInvalid(form: HTMLFormElement): void {
  const field = form.querySelector<HTMLElement>('input:invalid, textarea:invalid');
  field?.closest('details')?.setAttribute('open', '');
  field?.focus();
}

/**
 * Fields whose values are used together, by a submit button or Enter. It cannot be submitted while
 * a field refuses its text, and it keeps its values if the rules refuse them.
 */
export function Form({
  label,
  draft,
  onSubmit,
  onDone,
  className = styles.form,
  children,
}: FormProps): ReactElement {
  const [resets, setResets] = useState(0);
  const [refusal, setRefusal] = useState<string | null>(null);
  const isBusy = useRef(false);
  useUnsavedInput(draft.isChanged, `“${label}” is not finished`, reset);

  function reset(): void {
    draft.reset?.();
    setResets((count) => count + 1);
    setRefusal(null);
  }

  /** Runs the action, and goes by the notice that it leaves to tell whether it worked. */
  async function attempt(action: () => unknown): Promise<void> {
    keepEditing();
    const before = useAppStore.getState().notice;
    const prompt = activeDiePrompt(useAppStore.getState());
    isBusy.current = true;
    try {
      await withoutAsking(action);
      if (!(await waitForDice(prompt))) return;
    } finally {
      isBusy.current = false;
    }
    const { notice } = useAppStore.getState();
    if (!notice || notice === before || notice.tone === 'info' || notice.about) {
      reset();
      if (onDone) withoutAsking(onDone);
    } else if (notice.action) {
      const { label, run } = notice.action;
      notify({ ...notice, action: { label, run: () => void attempt(run) } });
    } else if (notice.tone === 'refusal') {
      notify(before);
      setRefusal(notice.lines.join(' '));
    }
  }

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (isBusy.current) return;
    const button = event.nativeEvent.submitter?.getAttribute('value') ?? '';
    if (event.currentTarget.checkValidity()) void attempt(() => onSubmit(button));
    else focusFirstInvalid(event.currentTarget);
  }

  return (
    <form
      className={className}
      aria-label={label}
      noValidate
      onSubmit={submit}
      onChange={() => {
        // An offer to “Do it anyway” is for the values as they were.
        dismissRefusal();
        setRefusal(null);
      }}
    >
      <FormContext value={resets}>{children}</FormContext>
      {refusal && (
        <p className={styles.problem} role="alert">
          {refusal}
        </p>
      )}
    </form>
  );
}
