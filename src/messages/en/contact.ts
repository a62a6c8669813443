/** The lead form and Contact Us, on every page. */
export const contact = {
  fields: {
    firstName: {
      label: 'First name',
      placeholder: 'Enter your first name',
      missing: 'Please enter your first name',
      tooLong: 'Please shorten your first name to {limit} characters (it has {length})',
    },
    lastName: {
      label: 'Last name',
      placeholder: 'Enter your last name',
      missing: 'Please enter your last name',
      tooLong: 'Please shorten your last name to {limit} characters (it has {length})',
    },
    companyName: {
      label: 'Company name',
      placeholder: 'Enter your company name',
      missing: 'Please enter your company name',
      tooLong: 'Please shorten your company name to {limit} characters (it has {length})',
    },
    email: {
      label: 'Email',
      placeholder: 'Enter your email address',
      missing: 'Please enter your email address',
      tooLong: 'Please shorten your email address to {limit} characters (it has {length})',
    },
    message: {
      label: 'Message (optional)',
      tooLong: 'Please shorten your message to {limit} characters (it has {length})',
    },
  },
  invalidEmail: 'Please enter a valid email address (e.g., name@example.com)',
} as const;
