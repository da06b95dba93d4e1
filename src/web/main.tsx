import { render } from 'preact';
import { App } from './shell/app.tsx';
import { applyPreferences } from './shell/preferences.ts';

applyPreferences();
render(<App />, document.body.appendChild(document.createElement('div')));
