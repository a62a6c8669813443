// The product's timings, in milliseconds.
export const anchorScroll = 100;
export const ticker = 60_000;
export const carousel = 4000;
export const testimonials = 20_000;
export const mockAnswer = 1500;
export const caption = 1500;
export const phoneCaption = 1200;
export const submitToDownload = 1500;
export const closeAfterDownload = 1000;
export const reportCheck = 10_000;
export const embedReady = 4000;
export const toast = 5000;
