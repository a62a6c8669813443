declare const SITE: import('#domain/site.ts').ServiceWorkerData;
