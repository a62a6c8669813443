/** What becomes of a lead once it is submitted. */
export const outbox = {
  waiting: 'Your details are saved on this device, waiting to be sent.',
  sent: 'Your details have now been sent.',
  notSent: 'What you sent as {email} has not reached us.',
  sendByEmail: 'Send it by email',
  discard: 'Discard it',
  refusals: {
    invalidEmail: 'Please check your email address: it was not accepted',
    blockedEmail: 'Please use another email address, such as your work address',
    missing: 'Please fill in this field',
    tooLong: 'Please shorten this field',
  },
  hubspot: {
    loading: 'Loading the form...',
    notSent: 'Your details were not sent.',
    note: 'HubSpot runs this form for us. {privacy}. You can also write to {email}.',
    useOurs: 'Not working? Use our own form',
  },
} as const;
