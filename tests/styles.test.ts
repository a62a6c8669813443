import { expect, test } from 'vitest';
import { partAtFirstScreen } from '#publisher/site/styles.ts';

const css = [
  'h1{margin:.5em}',
  '.top{color:red}',
  '.below{color:blue}',
  '.unused{color:green}',
  '.toast:hover>svg{color:gold}',
  '@keyframes rise{0%{opacity:0}}',
  '@media (max-width:45.99em){.below,.top{gap:0}.below{gap:1px}}',
  '@media print{.unused{display:none}}',
].join('');

test('the first screen has only its own rules, and no rule is sent that the page cannot use', () => {
  const top = '<h1 class="big top">The word deferred, and class=&quot;unused</h1>';
  const bottom = '<section id="a" class="below deferred"></section><footer class="deferred">';

  expect(partAtFirstScreen(top + bottom, css, ['toast'])).toEqual({
    html: [top, bottom],
    css: [
      'h1{margin:.5em}.top{color:red}@keyframes rise{0%{opacity:0}}@media (max-width:45.99em){.below,.top{gap:0}}',
      '.below{color:blue}.toast:hover>svg{color:gold}@media (max-width:45.99em){.below{gap:1px}}',
    ],
  });
});
