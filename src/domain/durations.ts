/** The product's timings, in milliseconds. */
export const durations = {
  hashScroll: 100,
  ticker: 60_000,
  carousel: 4000,
  testimonials: 20_000,
  mockAnswer: 1500,
  caption: 1500,
  mobileStatus: 1200,
  submitToDownload: 1500,
  closeAfterDownload: 1000,
  reportCheck: 10_000,
  embedReady: 4000,
  toast: 5000,
} as const;
