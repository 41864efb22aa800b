import { expect, test } from 'vitest';
import { readCampaign, readPicture, writeCampaign } from '../../src/files';
import { bytes, campaign } from '../support/campaigns';

const PNG = Uint8Array.from([
  0x89,
  ...bytes('PNG'),
  ...Array.from({ length: 40_000 }, (_, index) => index % 251),
]);
const picture = readPicture(PNG);
const pictured = campaign({
  map: { picture: { id: picture.id, x: 10, y: 20, hexWidth: 50, hexHeight: 40 } },
});

test('a picture travels in the export, and is no part of the campaign', () => {
  const text = writeCampaign(pictured, picture);
  expect(JSON.parse(text).pictureData).toBe(
    `data:image/png;base64,${Buffer.from(PNG).toString('base64')}`,
  );
  expect(readCampaign(bytes(text))).toEqual({ campaign: pictured, picture, notes: [] });
});

test('a file without its picture opens, and says so', () => {
  expect(readCampaign(bytes(writeCampaign(pictured)))).toEqual({
    campaign: pictured,
    notes: [expect.stringContaining('picture is missing')],
  });
});

test.each(['https://example.com/map.png', `data:image/png;base64,${btoa('<svg/>')}`])(
  '%s is no picture',
  (pictureData) => {
    expect(() => readCampaign(bytes(JSON.stringify({ ...pictured, pictureData })))).toThrow(
      /^pictureData: /,
    );
  },
);

test('other bytes have another id', () => {
  expect(readPicture(PNG.with(20_000, 0)).id).not.toBe(picture.id);
});
