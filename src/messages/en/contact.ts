/** The lead form and Contact Us, on every page. */
export const contact = {} as const;
