/** Names the outbox's database, locks, channel and sync tag. Sites under one origin stay apart. */
export const outboxName = `outbox:${import.meta.env.BASE_URL}`;

export const storeName = 'leads';
