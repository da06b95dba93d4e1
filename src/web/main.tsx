import { render } from 'preact';
import { watchPersistence } from './persistence.ts';
import { App } from './shell/app.tsx';
import { applyPreferences } from './shell/preferences.ts';

applyPreferences();
watchPersistence();
render(<App />, document.body.appendChild(document.createElement('div')));

// Plain HTTP has no service workers, and a browser may refuse one. The app then only needs its server.
if (import.meta.env.PROD)
  addEventListener('load', () => navigator.serviceWorker?.register('sw.js')?.catch(() => undefined));
