// How a view asks the database. An answer is tied to its question, so none is shown for another.
import { createContext } from 'preact';
import { useContext, useEffect, useRef, useState } from 'preact/hooks';
import { causeOf } from './causes';
import { type Connection, Stopped } from './connection';
import { connection, restart, type Role, version } from './database';
import type { Bind } from './worker/sqlite';

const PATIENCE_MS = 400;

/** A view that is hidden asks nothing. */
export const IsShown = createContext(true);

interface Answer<T> {
  key: string;
  value?: T;
  error?: string;
}

/** `key` stands for the question. While one is being answered, only the latest of those that follow
 * waits; in the solver, it cuts the old one short. `last` is the latest value, perhaps of another key. */
export function useAnswer<T>(
  key: string,
  ask: (from: Connection) => Promise<T>,
  role: Role = 'bank',
) {
  const [answer, setAnswer] = useState<Answer<T>>();
  const turn = useRef(Promise.resolve());
  const isShown = useContext(IsShown);

  useEffect(() => {
    let [isWanted, isAsking] = [isShown, false];
    async function answerIt() {
      while (isWanted && !isAsking) {
        isAsking = true;
        const got = await ask(connection(role)).then(
          (value) => ({ key, value }),
          (error: unknown) => !(error instanceof Stopped) && { key, error: causeOf(error) },
        );
        isAsking = false;
        if (got) return setAnswer(got);
      }
    }
    turn.current = turn.current.then(answerIt);
    return () => {
      isWanted = false;
      if (role === 'solver') setTimeout(() => isAsking && restart(role), PATIENCE_MS);
    };
  }, [key, isShown, role === 'bank' && version.value]);

  const current = answer?.key === key ? answer : undefined;
  return { value: current?.value, error: current?.error, last: answer?.value };
}

/** Undefined until the rows are there. */
export const useRows = <Row>(sql: string, bind?: Bind, role?: Role) =>
  useAnswer(JSON.stringify([sql, bind]), (from) => from.select<Row>(sql, bind), role).value;
