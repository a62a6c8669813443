// The few parts of Cloudflare's runtime that the Worker uses. Its own types clash with Node's.
declare module 'cloudflare:email' {
  export class EmailMessage {
    constructor(from: string, to: string, raw: string);
  }
}
