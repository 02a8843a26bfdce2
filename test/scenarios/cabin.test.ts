import { testScenarios } from './expectations';

testScenarios(new URL('cabin.json', import.meta.url));
