/** A mistake in the owner's settings or content: shown as a message, without a stack trace. */
export class OwnerError extends Error {
  override stack = this.message;
}
