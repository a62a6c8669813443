import type { JSX } from 'react';
import type { RiskAssessment } from '#domain/self-assessment/result.ts';
import { fill } from '#messages/fill.ts';
import { Button } from '#ui/Button.tsx';
import { useMessages } from '#ui/site-context.ts';
import { note } from '#ui/text.css.ts';
import * as styles from './AnswerList.css.ts';

interface AnswerListProps {
  answers: RiskAssessment['answers'];
  onRevisit: (questionId: number) => void;
}

export function AnswerList({ answers, onRevisit }: AnswerListProps): JSX.Element {
  const t = useMessages();
  return (
    <ul>
      {answers.map(({ id, question, answer }) => (
        <li key={id} className={styles.answer}>
          <div>
            <p className={note}>{`${id}. ${question}`}</p>
            <p>{answer}</p>
          </div>
          <Button
            variant="quiet"
            aria-label={fill(t.results.answers.changeOne, { number: id })}
            onClick={() => onRevisit(id)}
          >
            {t.results.answers.change}
          </Button>
        </li>
      ))}
    </ul>
  );
}
