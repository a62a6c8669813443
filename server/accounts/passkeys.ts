// Passkeys, as the server checks and keeps them. Each belongs to the host name that it was made on.
import type * as WebAuthn from '@simplewebauthn/server';
import { LRUCache } from 'lru-cache';
import { sql, type Database } from '#server/store/database.ts';
import type { User } from './users.ts';

interface Passkey {
  id: string;
  user: string;
  host: string;
  public_key: string;
  counter: number;
  browser: string;
  since: number;
}

export type ListedPasskey = Pick<Passkey, 'id' | 'user' | 'host' | 'browser' | 'since'>;

/** It is large, and most runs of the server never need it. */
const load = (): Promise<typeof WebAuthn> => import('@simplewebauthn/server');

/** How long a device has to answer. */
const timeout = 5 * 60_000;

export class Passkeys {
  readonly #database: Database;
  /** Each is answered once, so that an answer that was overheard opens nothing. */
  readonly #challenges = new LRUCache<string, true>({ max: 10_000, ttl: timeout });

  constructor(database: Database) {
    this.#database = database;
  }

  list(): Promise<ListedPasskey[]> {
    return this.#database.run(sql`SELECT id, user, host, browser, since FROM passkeys`);
  }

  remove(id: string): Promise<unknown> {
    return this.#database.run(sql`DELETE FROM passkeys WHERE id = ${id}`);
  }

  #remember<Options extends { challenge: string }>(options: Options): Options {
    this.#challenges.set(options.challenge, true);
    return options;
  }

  #expected(page: URL): {
    expectedChallenge: (challenge: string) => boolean;
    expectedOrigin: string;
    expectedRPID: string;
  } {
    return {
      expectedChallenge: (given) => this.#challenges.has(given) && this.#challenges.delete(given),
      expectedOrigin: page.origin,
      expectedRPID: page.hostname,
    };
  }

  async optionsToAdd(page: URL, user: User, firmName: string): Promise<object> {
    const own = (await this.list()).filter((passkey) => passkey.user === user.id);
    const webauthn = await load();
    const options = await webauthn.generateRegistrationOptions({
      rpID: page.hostname,
      rpName: firmName,
      userName: `${user.name}, ${firmName}`,
      excludeCredentials: own.map(({ id }) => ({ id })),
      authenticatorSelection: { residentKey: 'required', userVerification: 'required' },
      timeout,
    });
    return this.#remember(options);
  }

  /** `answer` is the browser's, as JSON. Throws if it does not hold. */
  async add(page: URL, answer: string, user: User, browser: string): Promise<void> {
    const webauthn = await load();
    const { registrationInfo } = await webauthn.verifyRegistrationResponse({
      ...this.#expected(page),
      response: JSON.parse(answer),
    });
    if (!registrationInfo) throw new Error('It could not be verified');
    const { id, publicKey, counter } = registrationInfo.credential;
    const key = Buffer.from(publicKey).toString('base64');
    await this.#database.run(
      sql`INSERT INTO passkeys
          SELECT ${id}, ${user.id}, ${page.hostname}, ${key}, ${counter}, ${browser}, ${Date.now()}
          FROM users WHERE id = ${user.id} AND NOT is_removed`,
    );
  }

  async optionsToUse({ hostname: rpID }: URL): Promise<object> {
    const webauthn = await load();
    return this.#remember(
      await webauthn.generateAuthenticationOptions({ rpID, userVerification: 'required', timeout }),
    );
  }

  /** Gives the id of the passkey's user. Throws if the answer does not hold. */
  async use(page: URL, answer: string): Promise<string> {
    const response = JSON.parse(answer);
    const [passkey] = await this.#database.run<Passkey>(
      sql`SELECT * FROM passkeys WHERE id = ${String(response.id)} AND host = ${page.hostname}`,
    );
    if (!passkey) throw new Error('It was removed, or made for another site');
    const { id, counter, user } = passkey;
    const webauthn = await load();
    const { verified, authenticationInfo } = await webauthn.verifyAuthenticationResponse({
      ...this.#expected(page),
      response,
      credential: {
        id,
        counter,
        publicKey: new Uint8Array(Buffer.from(passkey.public_key, 'base64')),
      },
    });
    if (!verified) throw new Error('It could not be verified');
    const { newCounter } = authenticationInfo;
    await this.#database.run(sql`UPDATE passkeys SET counter = ${newCounter} WHERE id = ${id}`);
    return user;
  }
}
