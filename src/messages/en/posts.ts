/** The list of posts, and an article’s frame. */
export const posts = {
  title: 'Insights',
  lead: 'AI safety insights: what goes wrong in real systems, why, and how to test for it.',
  category: 'Category',
  categories: { Blog: 'Blog', 'Breach Brief': 'Breach Brief', All: 'All' },
  empty: 'No posts found in this category.',
  tags: 'Tags',
  coFounders: 'Co-founders',
  backToBlog: 'Back to Blog',
  backToBriefs: 'Back to Breach Brief',
  contents: 'Contents',
  related: 'Related Posts',
  closing: {
    title: 'Ready to audit your AI Systems?',
    text: 'Get an independent evaluation and a clear report you can trust.',
  },
} as const;
