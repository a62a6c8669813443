// Each of these comes with the route of its name.

export const home = {
  eyebrow: 'Independent AI audit and attestation',
  book: 'Book a Meeting',
  finding: { label: 'Example finding', attack: 'Attack.', result: 'Result.', fix: 'Fix.' },
  deliverables: 'What We Deliver',
  principles: 'Our Core Principles',
  audiences: 'Who We Serve',
  moreDetails: 'More details',
  reasons: 'Why Work With Us',
  position: '{number} of {count}',
  reasonControls: {
    role: 'carousel',
    name: 'reasons',
    show: 'Show reason {number}',
    previous: 'Previous reason',
    next: 'Next reason',
    pause: 'Pause reasons',
    play: 'Play reasons',
  },
  voices: 'Voices from Industry Leaders',
  quotation: '“{quote}”',
  voiceControls: {
    role: 'carousel',
    name: 'testimonials',
    show: 'Show testimonial {number}',
    previous: 'Previous testimonial',
    next: 'Next testimonial',
    pause: 'Pause testimonials',
    play: 'Play testimonials',
  },
} as const;

export const about = {
  title: 'About Us',
  story: 'Our Story',
  biography: 'Biography',
  biographyOf: 'Biography of {name}',
  linkedin: 'LinkedIn',
  linkedinOf: 'LinkedIn: {name}',
} as const;

export const services = {
  title: 'Services',
  exampleAttestation: 'Example attestation',
  assessment: 'GenAI Security & Safety Assessment',
  clients: 'Our Clients',
  methodology: 'Our Methodology',
  youGive: 'You provide',
  youGet: 'You receive',
  questions: 'Before You Commit',
} as const;

export const event = {
  ended: 'This event has ended',
  join: 'Join the event',
  addToCalendar: 'Add to calendar',
  speakers: 'Featured Speakers',
  about: 'About the Event',
  announcement: 'Special Announcement',
  learnMore: 'Learn more about {product}',
  agenda: 'Agenda',
} as const;

export const document = { updated: 'Last update: {date}' } as const;

export const notFound = {
  name: 'Page not found',
  title: 'Oops! Page not found',
  lead: 'The address may be mistyped, or the page may have moved.',
  post: { title: 'Blog Post Not Found', lead: "The blog post you're looking for doesn't exist." },
} as const;
