import { readCatalogue } from '#publisher/content/catalogue.ts';

export const english = readCatalogue('en').messages;
export const french = readCatalogue('fr').messages;
export const german = readCatalogue('de').messages;
