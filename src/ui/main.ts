import { mount } from 'svelte';
import App from './App.svelte';
import { startLanguage } from './app/language-choice';
import { noteInputKind } from './kit/focus';
import { shieldSecondTaps } from './kit/tap-shield';
import { unlockSoundOnTaps } from './screens/narrator/sound.svelte';
import './app/fonts.css';
import './app/theme.css';

// public/browser-check.js has run by now, and shown its notice if the browser is too old.
if (!document.getElementById('too-old')) {
  shieldSecondTaps();
  noteInputKind();
  unlockSoundOnTaps();
  void startLanguage().then(() => mount(App, { target: document.body }));
}
