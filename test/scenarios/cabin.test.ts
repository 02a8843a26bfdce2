import { testScenarios } from './expectations';

testScenarios(new URL('cabin.json', import.meta.url));
testScenarios(new URL('cabin-interactions.json', import.meta.url));
