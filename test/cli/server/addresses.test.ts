import { expect, test } from 'vitest';
import { addresses, banner } from '../../../src/cli/server/addresses';

test('the Wi-Fi’s address is offered first, and none when listening on loopback', () => {
  const at = (address, internal = false) => [{ address, internal, family: 'IPv4' }];
  const interfaces = {
    lo: at('127.0.0.1', true),
    docker0: at('172.17.0.1'),
    eth0: at('169.254.3.3'),
    wlan0: at('10.0.0.7'),
  };
  const found = addresses('0.0.0.0', 8420, interfaces);
  expect(found).toEqual({
    local: 'http://localhost:8420/',
    home: ['http://10.0.0.7:8420/', 'http://172.17.0.1:8420/'],
  });
  expect(banner(found)).toMatch(/home network: +http:\/\/10\.0\.0\.7:8420\//);
  expect(addresses('::1', 8420, interfaces)).toEqual({ local: 'http://[::1]:8420/', home: [] });
});
