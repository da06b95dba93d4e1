import type { JSX } from 'preact';
import { shellText } from '../../text/shell.ts';
import { Icon } from '../ui/icon.tsx';
import { route } from './location.ts';
import { PAGES } from './pages.ts';
import { language, switchLanguage, switchTheme, textOf, theme } from './preferences.ts';

export function Header(): JSX.Element {
  const text = textOf(shellText);
  const isDark = theme.value === 'dark';
  const themeLabel = isDark ? text.useLightTheme : text.useDarkTheme;
  return (
    <header class="site-header">
      <div class="site-header-row">
        <a class="brand" href="#/" aria-label={text.home}>
          <img src="favicon.svg" alt="" width="32" height="32" />
          <span>Stonefall</span>
        </a>
        <nav>
          {PAGES.map(({ path, name }) => (
            <a key={path} href={`#${path}`} aria-current={route.value.pathname === path ? 'page' : undefined}>
              {text.pages[name]}
            </a>
          ))}
        </nav>
        <button type="button" lang={language.value === 'en' ? 'zh-Hans' : 'en'} onClick={switchLanguage}>
          {text.otherLanguage}
        </button>
        <button type="button" class="theme-switch" aria-label={themeLabel} title={themeLabel} onClick={switchTheme}>
          <Icon name={isDark ? 'sun' : 'moon'} />
        </button>
      </div>
    </header>
  );
}
