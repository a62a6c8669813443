/** The dialog that hands out the sample report. */
export const sampleReport = {
  open: 'Download a sample report',
  title: 'Download Your AI Safety Report',
  file: 'AI Safety Assessment Report · PDF · a sample, for a fictional client',
  submit: 'Download the report',
  submitted: 'Thank you! Your report is being prepared for download...',
  downloadingTitle: 'Preparing Download',
  downloading: 'Your report will open in a new tab.',
  openReport: 'Open the report',
  errorTitle: 'Download Unavailable',
  error: 'Report is temporarily unavailable, our team will contact you.',
  noDetails: 'We do not have your details yet, so please write to {email}.',
  retry: 'Try again',
} as const;
