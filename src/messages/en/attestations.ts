// Each of the first two comes with the route of its name.

export const verify = {
  title: 'Verify an attestation',
  lead: 'See whether an attestation is ours, what it covers and whether it still stands. The check runs on your device.',
  needsScript: 'This check runs on your device, so it needs JavaScript.',
  loading: 'Loading the check…',
  checking: 'Checking the signature…',
  form: {
    title: 'Scan or paste',
    again: 'Check another',
    hint: 'Scan the code on the certificate with your phone’s camera app, or paste its link here.',
    label: 'Link or record',
    missing: 'Paste the attestation’s link or record.',
    onlyId:
      'The ID alone cannot be checked. Scan the certificate’s code, or use the link in its PDF.',
    submit: 'Verify',
  },
  verdicts: {
    valid: { title: 'Valid', text: '{firm} signed this attestation, and it is within its dates.' },
    expired: { title: 'Expired', text: '{firm} signed this attestation, but it ended on {date}.' },
    early: {
      title: 'Not yet valid',
      text: '{firm} signed this attestation, but it begins only on {date}.',
    },
    withdrawn: {
      title: 'Withdrawn',
      text: '{firm} withdrew this attestation on {date}. Do not rely on it.',
    },
    keyWithdrawn: {
      title: 'Withdrawn',
      text: '{firm} withdrew the key that signed this record on {date}. Do not rely on it, and ask its holder for a new one.',
    },
    foreign: {
      title: 'Not issued by us',
      text: '{firm} did not sign this record, or it was changed afterwards. Do not rely on it.',
    },
    unchecked: {
      title: 'Cannot be checked now',
      text: 'What the check needs could not be fetched. This says nothing about the attestation: try again when you have a signal.',
    },
    newer: {
      title: 'Cannot be checked now',
      text: 'This record is newer than this page. Reload the page while you are online.',
    },
    sample: {
      title: 'Sample',
      text: 'This shows what an attestation looks like. The client is fictional, and nothing was tested.',
    },
    damaged: {
      title: 'Damaged',
      text: 'This is not a whole record: the link may have been cut. Scan the code again, or paste the whole link.',
    },
  },
  facts: {
    client: 'Client',
    system: 'System and version',
    scope: 'Scope',
    issued: 'Issued',
    expires: 'Valid until',
    wasToExpire: 'Original end date',
    id: 'Attestation ID',
  },
  fresh: 'Checked against our current list of withdrawals on {date} at {time}.',
  stale:
    'Our current list of withdrawals could not be fetched. This device’s list is from {date} at {time} ({age}), so a later withdrawal would not show.',
  report: {
    title: 'Do you have the report?',
    hint: 'Drop it on this page, or choose it, to learn whether it is the very file that was attested. It never leaves your device.',
    choose: 'Choose the report',
    comparing: 'Comparing…',
    same: '{name} is the very file that was attested.',
    different:
      '{name} is not the file that was attested. Even saving or printing a PDF again changes it, so ask for the original.',
    tooLarge: '{name} is larger than {limit} MB, so it is not an attested report.',
    unread: '{name} could not be read. Please choose it again.',
    none: 'This attestation names no report file.',
  },
  limits: {
    title: 'What an attestation does not mean',
    items: [
      'It is not proof that no attack exists. It records what we tested, within the scope stated.',
      'It covers one version. A new model, prompt or tool calls for a new test.',
      'It is not a regulator’s approval, legal advice or a warranty.',
    ],
  },
  register: 'See the register of attestations',
} as const;

export const attestations = {
  title: 'Register of attestations',
  lead: 'These clients have agreed to be listed. An attestation that is not here can still be ours: check it by its link or code.',
  empty: 'No client is listed yet.',
  period: '{issued} to {expires}',
  withdrawn: 'Withdrawn on {date}',
  expired: 'Expired on {date}',
  check: 'Verify',
  checkOf: 'Verify: {client}, {system}',
} as const;

/** The certificate and the badge, which `npm run attest` draws. */
export const certificate = {
  title: 'Attestation',
  documentTitle: 'Attestation for {client}: {system}',
  statement: '{firm} attests that it tested this system, in this version and within this scope.',
  report: 'Report (SHA-256)',
  check: 'Check that it still stands',
  howToCheck:
    'Scan the code with a phone’s camera. It holds the signed record, and opens a page that says whether this attestation is ours and whether it has been withdrawn.',
  compare: 'The page must be at {address}, and must show the same details as this sheet.',
  openLink: 'Open the check',
  code: 'QR code that opens the check of this attestation',
  notice: 'This sheet alone proves nothing: the signed record in its code does.',
  badge: {
    title: 'AI attestation',
    action: 'Verify it here',
    alt: 'Verify the attestation by {firm}',
  },
} as const;
