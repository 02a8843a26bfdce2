import { mount } from 'svelte';
import App from './App.svelte';
import { shieldSecondTaps } from './kit/tap-shield';
import './app/fonts.css';
import './app/theme.css';

shieldSecondTaps();
mount(App, { target: document.body });
