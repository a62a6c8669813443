/** The list of posts, and an article’s frame. */
export const posts = {} as const;
