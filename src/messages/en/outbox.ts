/** What becomes of a lead. It comes with the sending code. */
export const outbox = {
  waiting: 'Your details are saved on this device, waiting to be sent.',
  sent: 'Your details have now been sent.',
  unconfirmed:
    'We could not confirm that your details reached us. To be sure, {link|send it by email}.',
  pending: {
    queued: 'What you sent as {email} is saved on this device, and still waiting to be sent.',
    failed: 'What you sent as {email} has not reached us.',
    unconfirmed: 'We could not confirm that what you sent as {email} has reached us.',
  },
  sendAgain: 'Send it again',
  sendByEmail: 'Send it by email',
  discard: 'Discard it',
  emailSubject: { contact: 'Enquiry', report: 'AI Safety Report' },
  pasteHere: '(Please paste your message here. It was too long for the link.)',
  copy: {
    reason: 'To email a message this long, copy it first.',
    action: 'Copy the whole message',
    done: 'Copied',
    byHand: 'Copy this into your email',
  },
  refusals: {
    other: 'Please check what you entered: it was not accepted',
    invalidEmail: 'Please check your email address: it was not accepted',
    blockedEmail: 'Please use another email address, such as your work address',
    missing: 'Please fill in this field',
    tooLong: 'Please shorten this field',
  },
  hubspot: {
    loading: 'Loading the form...',
    notSent: 'Your details were not sent.',
    note: 'HubSpot runs this form for us. {privacy}. You can also write to {email}.',
    unconfirmed: 'HubSpot has not confirmed your details. Please use our own form, or write to us.',
    offline:
      'You are offline, so this form cannot be sent now. Our own form can wait for a signal.',
    /** Why our own form shows in its place. */
    replaced: {
      unavailable:
        'Our usual form could not be loaded. Please use this one, which goes to the same team.',
      offline:
        'You are offline. This form keeps your details, and sends them once you are back online.',
    },
    useOurs: 'Not working? Use our own form',
  },
} as const;
