// The shapes of the files in the content folder.
import type { IconName } from '#ui/icon-names.ts';
import type { RiskLevel } from './risk.ts';

export interface Firm {
  name: string;
  tagline: string;
  email: string;
  bookingUrl: string;
  linkedinUrl: string;
  copyrightYear: number;
}

export interface Palette {
  ink: string;
  paper: string;
  accent: string;
  risk: Record<RiskLevel, string>;
}

/** Someone shown with a photo or, without one, their initials. */
export interface Portrayed {
  name: string;
  /** A file name in the photo folder. */
  image?: string;
  /** Initials; taken from the name when left out. */
  fallback?: string;
  /** Marks an invented stand-in, on the page and in the launch check. */
  sample?: boolean;
}

export interface Person extends Portrayed {
  id: string;
  company: string;
  linkedin: string;
  description?: string;
}

export interface Team {
  title: string;
  people: Person[];
}

export interface Testimonial extends Portrayed {
  id: string;
  quote: string;
  title: string;
}

export interface Speaker extends Portrayed {
  role: string;
}

export interface AgendaItem {
  time: string;
  icon: IconName;
  title: string;
  description: string;
}

export interface Conference {
  name: string;
  ended: boolean;
  /** dd.mm.yyyy */
  date: string;
  starts: string;
  ends: string;
  timeZone: string;
  venue: string;
  registerUrl: string;
  summary: string;
  about: string;
  announcement: { product: string; text: string };
  speakers: Speaker[];
  agenda: AgendaItem[];
}

/** What search results and link previews say about a page. */
export type PageDescriptions = Record<
  'home' | 'about' | 'services' | 'assess' | 'insights' | 'privacy' | 'terms',
  string
>;

export interface Passage {
  title: string;
  /** Blank lines part the paragraphs. */
  text: string;
}

export interface IconPassage extends Passage {
  icon: IconName;
}

export interface BulletPassage extends Passage {
  bullets: string[];
}

export interface Audience {
  icon: IconName;
  title: string;
  subtitle: string;
  bullets: string[];
  tint: 'accent' | 'ink';
}

export interface HomeCopy {
  introduction: string;
  finding: {
    title: string;
    level: RiskLevel;
    score: number;
    attack: string;
    result: string;
    fix: string;
  };
  deliverables: { lead: string; items: IconPassage[] };
  principles: { lead: string; items: Passage[] };
  audiencesLead: string;
  reasons: { keyword: string; description: string }[];
  closing: Passage;
}

export interface AboutCopy {
  introduction: string;
  story: string;
  motto: string;
}

export interface ServicesCopy {
  introduction: string;
  attestation: { title: string; entries: Passage[] };
  assessment: { lead: string; items: BulletPassage[] };
  clientsLead: string;
  methodology: { lead: string; steps: (Passage & { youGive: string; youGet: string })[] };
  questions: Passage[];
  closing: Passage;
}

export interface LegalCopy {
  /** dd/mm/yyyy */
  lastUpdate: string;
  sections: Passage[];
}

export const paragraphsOf = (text: string): string[] => text.trim().split(/\s*\n\s*\n\s*/);

export const initialsOf = ({ name, fallback }: Portrayed): string =>
  fallback ?? (name.match(/(?<=^|\s)\p{L}/gu) ?? []).slice(0, 2).join('').toUpperCase();
