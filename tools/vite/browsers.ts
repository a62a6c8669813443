/** The oldest browsers that the site supports. Scripts, workers and CSS are all built for them. */
export const oldestBrowsers = ['ios15.4', 'safari15.4', 'firefox114', 'chrome105'];
