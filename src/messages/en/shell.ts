/** The banner, header, footer and common controls, on every page. */
export const shell = {
  tryDashboard: 'Try the AI Safety Dashboard',
} as const;
