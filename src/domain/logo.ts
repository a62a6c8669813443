/** The plumb line and its bob, as SVG paths on a 16 × 32 grid. The PDF draws no curves. */
export const logo = {
  width: 16,
  height: 32,
  /** Filled in the text colour: the line. */
  line: 'M7.4 0h1.2v16H7.4z',
  /** Filled in the accent. */
  bob: 'M6.4 15h3.2v2l3.4 3.4L8 32 3 20.4 6.4 17z',
} as const;
