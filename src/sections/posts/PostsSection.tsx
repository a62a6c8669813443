import type { JSX } from 'react';
import { PostCards } from '#features/posts/PostCards.tsx';
import { useMessages } from '#ui/site-context.ts';
import type { SectionProps } from '../context.ts';
import { Band } from '../parts.tsx';

export default function PostsSection(props: SectionProps<'posts'>): JSX.Element {
  const t = useMessages();
  return (
    <Band {...props} title={props.title ?? t.posts.title}>
      <PostCards posts={props.entries} heading="h3" />
    </Band>
  );
}
