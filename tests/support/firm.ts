import type { Firm, Palette } from '#domain/content.ts';

export const firm: Firm = {
  name: 'Level & Square',
  tagline: 'We measure twice.',
  email: 'desk@fixture-firm.ch',
  bookingUrl: 'https://go.fixture-firm.ch/book',
  linkedinUrl: 'https://go.fixture-firm.ch/profile',
  copyrightYear: 2030,
  format: '3',
};

export const palette: Palette = {
  accent: '#e0407a',
  ink: '#101820',
  paper: '#fafafa',
  risk: { Low: '#008000', Medium: '#a0a000', High: '#d05000', Critical: '#c00000' },
};
