import { mount } from 'svelte';
import App from './App.svelte';
import './app/fonts.css';
import './app/theme.css';

mount(App, { target: document.body });
