import { useState } from 'react';
import type { DieRequest, Outcome } from '../../rules';
import { notify } from '../../store';

/** Takes the dice that were in the box. Returns whether they were accepted. */
export type TakeDice = (dice: number[]) => boolean | Promise<boolean>;

export interface DiceEntry {
  text: string;
  setText: (text: string) => void;
  /** Whether the GM has typed in the box since it was last submitted. */
  edited: boolean;
  /** Gives the box's dice, which may be none, to `take`. Any button that rolls goes through this. */
  submit: (take: TakeDice) => void;
  /** Set while the GM is asked what two numbers typed for 2D6 mean. */
  question: { faces: [number, number]; answer: (areFaces: boolean) => void } | null;
}

const isFace = (die: number | undefined): die is number =>
  die !== undefined && die >= 1 && die <= 6;

/** `7`, `3+4` for the two faces of 2D6, or `00` for 100 on a D100. Null for anything else. */
function readDie(word: string): number | null {
  const faces = /^([1-6])\+([1-6])$/.exec(word);
  if (faces) return Number(faces[1]) + Number(faces[2]);
  return word === '00' ? 100 : /^\d+$/.test(word) ? Number(word) : null;
}

/** The state of a box for real dice. `tryDice` says what the rules would make of some dice. */
export function useDiceEntry(
  request: DieRequest | null,
  tryDice: (dice: number[]) => Outcome['status'],
): DiceEntry {
  const [box, setBox] = useState({ text: '', edited: false });
  const [question, setQuestion] = useState<DiceEntry['question']>(null);

  function give(dice: number[], take: TakeDice): void {
    setQuestion(null);
    const [taken, empty] = [take(dice), { text: '', edited: false }];
    if (taken === true) setBox(empty);
    // While a worker tries the dice, the GM may already be typing the next.
    else if (taken)
      void taken.then((isTaken) => isTaken && setBox((now) => (now === box ? empty : now)));
  }

  function submit(take: TakeDice): void {
    const words = request
      ? box.text
          .replace(/\s*\+\s*/g, '+')
          .split(/[\s,;]+/)
          .filter(Boolean)
      : [];
    const invalid = words.find((word) => readDie(word) === null);
    if (invalid)
      return notify({
        tone: 'refusal',
        title: 'That is not a die',
        lines: [`“${invalid}” is not a number. Type 2D6 as its total, or as 3+4.`],
      });
    const dice = words.flatMap((word) => readDie(word) ?? []);
    const [first, second, ...rest] = dice;
    // "3 4" may be one 2D6, or a 2D6 of 3 and then another die. A longer list that is exactly what
    // the rules need leaves no doubt.
    const mayBeFaces = request?.die === '2D6' && !words[0]?.includes('+');
    if (
      !mayBeFaces ||
      !isFace(first) ||
      !isFace(second) ||
      (rest.length > 0 && tryDice(dice) === 'done')
    )
      return give(dice, take);
    setQuestion({
      faces: [first, second],
      answer: (areFaces) => give(areFaces ? [first + second, ...rest] : dice, take),
    });
  }

  function setText(text: string): void {
    setBox({ text, edited: true });
    setQuestion(null);
  }

  return { ...box, setText, submit, question };
}
