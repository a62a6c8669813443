import type { JSX, ReactNode } from 'react';
import { plainText, type Block, type Inline } from '#domain/post.ts';
import { Bullets } from '#ui/Bullets.tsx';
import { Link } from '#ui/Link.tsx';
import { subheading } from '#ui/text.css.ts';
import * as styles from './Body.css.ts';

function renderInline(content: Inline[]): ReactNode {
  return content.map((part, index) => {
    if (typeof part === 'string') return part;
    const children = renderInline(part.content);
    if (part.type !== 'link') return <part.type key={index}>{children}</part.type>;
    return (
      <Link key={index} to={part.href}>
        {children}
      </Link>
    );
  });
}

function renderBlock(block: Block, headingStyle?: string): JSX.Element {
  if (block.type === 'paragraph') return <p>{renderInline(block.content)}</p>;
  if (block.type === 'list')
    return <Bullets items={block.content.map(renderInline)} start={block.start} />;
  const Heading = `h${block.level}` as const;
  const isNumbered = /^\d+\./.test(plainText(block.content));
  return (
    <Heading id={block.id} className={isNumbered ? styles.numbered : headingStyle}>
      {renderInline(block.content)}
    </Heading>
  );
}

const areTakeaways = (heading?: Block, list?: Block): boolean =>
  heading?.type === 'heading' &&
  list?.type === 'list' &&
  /key takeaway/i.test(plainText(heading.content));

/** Splits the blocks before each main heading. */
function chaptersOf(blocks: Block[]): Block[][] {
  const chapters: Block[][] = [];
  for (const block of blocks) {
    const isStart = chapters.length === 0 || (block.type === 'heading' && block.level === 2);
    if (isStart) chapters.push([]);
    chapters.at(-1)?.push(block);
  }
  return chapters;
}

function Chapter({ blocks }: { blocks: Block[] }): JSX.Element {
  return (
    <div className={styles.chapter}>
      {blocks.map((block, index) => {
        const next = blocks[index + 1];
        if (areTakeaways(blocks[index - 1], block)) return null;
        if (!next || !areTakeaways(block, next)) return renderBlock(block);
        return (
          <section key={index} className={styles.takeaways}>
            {renderBlock(block, subheading)}
            {renderBlock(next)}
          </section>
        );
      })}
    </div>
  );
}

export function Body({ blocks }: { blocks: Block[] }): JSX.Element {
  return (
    <div className={styles.body}>
      {chaptersOf(blocks).map((chapter, index) => (
        <Chapter key={index} blocks={chapter} />
      ))}
    </div>
  );
}
