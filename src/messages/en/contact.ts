/** The lead form and Contact Us, on every page. What only the sending code says is in `outbox`. */
export const contact = {
  title: 'Contact Us',
  intro: 'Enter your details and our team will reach out.',
  send: 'Send',
  sending: 'Sending...',
  sent: 'Thank you. Your message has been sent.',
  queued:
    'Waiting to be sent. Your details are saved on this device, and will go as soon as we can be reached. If it is urgent, {link|send it by email}.',
  failed:
    'Your details were not sent. What you typed is still here: try again, or {link|send it by email}.',
  /** When the form no longer holds what was submitted. */
  edited: {
    queued:
      'Your earlier version is waiting to be sent, without these changes. Submit the form again to replace it.',
    sent: 'Your earlier version has reached us. Your changes have not been sent yet.',
  },
  needsScript: 'This form needs JavaScript. Please write to {email}.',
  privacy: 'Privacy policy',
  /** By the kind of result that goes with the details. */
  use: {
    none: 'We use these details only to answer you.',
    sample: 'We receive these details with the address you entered and its sample result.',
    self: 'We receive these details with your answers and their result.',
  },
  fields: {
    firstName: { label: 'First name', placeholder: 'Enter your first name' },
    lastName: { label: 'Last name', placeholder: 'Enter your last name' },
    companyName: { label: 'Company name', placeholder: 'Enter your company name' },
    email: { label: 'Email', placeholder: 'Enter your email address' },
    message: { label: 'Message (optional)' },
  },
} as const;

/** A part of its own, since it comes with the sending code and not with every page. */
export const fieldProblems = {
  missing: {
    firstName: 'Please enter your first name',
    lastName: 'Please enter your last name',
    companyName: 'Please enter your company name',
    email: 'Please enter your email address',
  },
  tooLong: {
    firstName: 'Please shorten your first name to {limit} characters (it has {length})',
    lastName: 'Please shorten your last name to {limit} characters (it has {length})',
    companyName: 'Please shorten your company name to {limit} characters (it has {length})',
    email: 'Please shorten your email address to {limit} characters (it has {length})',
    message: 'Please shorten your message to {limit} characters (it has {length})',
  },
  invalidEmail: 'Please enter a valid email address (e.g., name@example.com)',
} as const;
