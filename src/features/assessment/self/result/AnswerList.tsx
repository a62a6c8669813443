import type { JSX } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { fill } from '#messages/fill.ts';
import { Button } from '#ui/Button.tsx';
import { useMessages } from '#ui/site-context.ts';
import { note } from '#ui/text.css.ts';
import { revisionFragment } from '../Revision.tsx';
import * as styles from './result.css.ts';

interface AnswerListProps {
  code: string;
  answers: { id: string | number; number: number; question: string; chosen: string[] }[];
}

export function AnswerList({ code, answers }: AnswerListProps): JSX.Element {
  const words = useMessages().results.answers;
  return (
    <ul>
      {answers.map(({ id, number, question, chosen }) => (
        <li key={id} className={styles.answer}>
          <div>
            <p className={note}>{`${number}. ${question}`}</p>
            {chosen.map((answer) => (
              <p key={answer}>{answer}</p>
            ))}
          </div>
          <Button
            variant="quiet"
            aria-label={fill(words.changeOne, { number })}
            onClick={() => navigate(revisionFragment(code, id))}
          >
            {words.change}
          </Button>
        </li>
      ))}
    </ul>
  );
}
