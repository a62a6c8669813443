import { useEffect, useRef, type JSX } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { resultFragment } from '#domain/self-assessment/fragment.ts';
import { encodeSystem } from '#domain/self-assessment/link.ts';
import { answered, otherSet, type QuestionSet } from '#domain/self-assessment/system.ts';
import { useRemembered } from '#features/history/use-remembered.ts';
import { fill } from '#messages/fill.ts';
import { Button, ButtonLink } from '#ui/Button.tsx';
import { actions, card } from '#ui/layout.css.ts';
import { Notice } from '#ui/Notice.tsx';
import { useMessages } from '#ui/site-context.ts';
import { muted } from '#ui/text.css.ts';
import { focusView } from '../focus-view.ts';
import { question } from './Questions.css.ts';
import { Questions } from './Questions.tsx';
import { finished, keepResult, save, startAgain, useSaved, type Draft } from './saved.ts';
import { screensOf, withAnswer } from './screens.ts';

/** `children` is the way on with the answers that are saved. */
function SavedChoice(props: { children: JSX.Element; onStartAgain: () => void }): JSX.Element {
  const words = useMessages().questions.saved;
  const root = useRef<HTMLElement>(null);
  useEffect(() => focusView(root.current, 'h2', 'nearest'), []);
  return (
    <section ref={root} className={card}>
      <h2 className={question}>{words.title}</h2>
      <p className={muted}>{words.text}</p>
      <div className={actions}>
        {props.children}
        <Button variant="secondary" onClick={props.onStartAgain}>
          {words.another}
        </Button>
      </div>
    </section>
  );
}

interface OwnQuestionsProps {
  set: QuestionSet;
  /** Offers a new start even if the saved answers are unfinished. */
  mustAsk: boolean;
}

/** The answers belong to the device, and the question on screen to the history entry. */
export function OwnQuestions({ set, mustAsk }: OwnQuestionsProps): JSX.Element {
  const t = useMessages();
  const words = t.questions;
  const { draft, cleared } = useSaved();
  const [current, setCurrent] = useRemembered<string | undefined>('screen', undefined);
  const screens = screensOf(t, set, draft);
  const firstId = screens[0]?.id;
  const result = answered(draft);
  const isFinished = result[set] && draft.at[set] === finished;

  const moved = (from: Draft, id: string): Draft => ({ ...from, at: { ...from.at, [set]: id } });

  function show(id: string, change = (latest: Draft): Draft => latest): void {
    save((latest) => ({
      ...latest,
      draft: moved(change(latest.draft), id),
      cleared: id === firstId ? latest.cleared : undefined,
    }));
    setCurrent(id);
  }

  function undo(restored: Draft): void {
    save(({ results }) => ({ draft: restored, results }));
    setCurrent(restored.at[set]);
  }

  function finish(): void {
    setCurrent(current ?? draft.at[set]);
    save((latest) => keepResult({ ...latest, draft: moved(latest.draft, finished) }, result, set));
    navigate(resultFragment(encodeSystem(result)));
  }

  if (!current && draft[set] && (mustAsk || isFinished)) {
    return (
      <SavedChoice onStartAgain={() => save(startAgain)}>
        {isFinished ? (
          <ButtonLink to={resultFragment(encodeSystem(result))}>{words.saved.result}</ButtonLink>
        ) : (
          <Button onClick={() => setCurrent(draft.at[set])}>{words.saved.resume}</Button>
        )}
      </SavedChoice>
    );
  }
  return (
    <>
      {cleared && (
        <Notice role="alert" isCalm>
          <p>{words.cleared}</p>
          <Button variant="quiet" onClick={() => undo(cleared)}>
            {words.undo}
          </Button>
        </Notice>
      )}
      {draft[otherSet(set)] && (current ?? draft.at[set] ?? firstId) === firstId && (
        <Notice>
          <p>{draft.name ? fill(words.joins.named, draft) : words.joins.unnamed}</p>
          <Button variant="quiet" onClick={() => save(startAgain)}>
            {words.saved.another}
          </Button>
        </Notice>
      )}
      <Questions
        // A new key puts focus on the question, even if it is the same one.
        key={cleared ? 'cleared' : 'kept'}
        screens={screens}
        current={current ?? draft.at[set]}
        onAnswer={(id, chosen) => show(id, (latest) => withAnswer(latest, set, id, chosen))}
        onMove={show}
        onFinish={finish}
      />
    </>
  );
}
