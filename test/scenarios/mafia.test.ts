import { testScenarios } from './expectations';

testScenarios(new URL('mafia.json', import.meta.url));
