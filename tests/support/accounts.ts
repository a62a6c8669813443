import { createLink, owner } from '#server/accounts/users.ts';
import { withAccounts } from '#server/node/sign-ins.ts';

/** The token of a link such as a start prints. */
export const ownerLink = (dataDir: string) =>
  withAccounts(dataDir, (store) => createLink(store, owner));
