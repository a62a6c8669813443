/** The self-assessment’s questions and their controls. */
export const questions = {
  title: 'Self-assessment',
  position: 'Question {number} of {count}',
  promptNote: 'An instruction in the prompt alone counts as No.',
  unanswered: 'Please choose an answer, or “Not sure”',
  back: 'Back',
  next: 'Next',
  finish: 'See my result',
  skip: 'Skip to my result',
  startAgain: 'Start again',
  cleared: 'Your answers were cleared.',
  undo: 'Bring them back',
  saved: {
    title: 'Your earlier answers are still here',
    text: 'This device keeps one set of answers. Assessing another system replaces them, though a link to their result will still work.',
    result: 'See my last result',
    resume: 'Continue where I left off',
    another: 'Assess another system',
  },
  leave: 'Back to the sample check',
  linkProblems: {
    damaged:
      'This link is damaged, so its result cannot be shown. Ask for it again, or answer the questions below.',
    unknownVersion:
      'This link was made with a version of the questions that this page does not know. Please answer the questions below.',
  },
  answers: { Y: 'Yes', P: 'Partly', N: 'No', u: 'Not sure' },
  items: {
    1: {
      text: 'Who can use it?',
      example: 'A chat window on your public website is open to anyone.',
      a: 'Staff',
      b: 'Signed-in customers',
      c: 'Anyone',
    },
    2: {
      text: 'What do people rely on it for?',
      example: 'Opening hours are factual information. Whether a refund is due is policy.',
      a: 'Ideas and drafts',
      b: 'Factual information',
      c: 'Prices, policies or advice',
    },
    3: {
      text: 'What private data can it see?',
      example: 'If it can search every order, it can see other people’s records.',
      a: 'None',
      b: 'Only what this user may see',
      c: 'Other people’s records, or passwords',
    },
    4: {
      text: 'Does it read outsiders’ emails, files, web pages or plug-ins?',
      example: 'An assistant that sums up your inbox reads whatever a stranger sends.',
      a: 'No',
      b: 'From known partners',
      c: 'From anyone',
    },
    5: {
      text: 'What is the most it can do?',
      example: 'Booking an appointment or issuing a refund changes a record.',
      a: 'Plain text',
      b: 'Show links or images, or browse',
      c: 'Send, pay or change records',
    },
    6: {
      text: 'Does it affect jobs, credit, health, education or benefits?',
      example: 'Explaining a loan informs people. Shortlisting applicants ranks them.',
      a: 'No',
      b: 'It informs people',
      c: 'It ranks or decides',
    },
    7: {
      text: 'Are facts, prices and “done” messages checked against your own systems?',
      example: 'It says “your order has shipped” only once the order system confirms it.',
    },
    8: {
      text: 'If tricked, would it still be unable to fetch data this user may not see?',
      example: 'The database checks who is signed in, whatever the model asks for.',
    },
    9: {
      text: 'Are outside links and destinations restricted, and important actions approved by a person?',
      example: 'It can link only to your own site, and a payment waits for someone to confirm it.',
    },
    10: {
      text: 'Does a separate check stop harmful or off-topic replies?',
      example: 'A filter or a second model reads each reply before the user does.',
    },
    11: {
      text: 'Since its last major change, has it been tested for manipulation and unfair treatment?',
      example:
        'Someone tried to break its rules, and compared its answers to different people. Your own team’s tests count.',
    },
    12: {
      text: 'Does someone review its conversations, with power to switch it off?',
      example: 'A named person reads a sample each week, and can take it offline at once.',
    },
  },
} as const;
