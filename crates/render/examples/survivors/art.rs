//! Sprite sheets, a letter for each pixel. A real game would decode PNGs into the same call.

use tamayoke_render::{Atlas, Error, Image, ImageStyle, uvec2};

const HERO: &[&str] = &[
    ".....kk.................",
    "....kvvk.........kk.....",
    "...kvvvvk.......kvvk....",
    "..kvvvvvvk.....kvvvvk...",
    ".kkkyyyykkk...kvvvvvvk..",
    "...kssksk....kkkyyyykkk.",
    "...ksssskyy....kssksk...",
    "..kvvvvvkyw....ksssskyy.",
    "..kvvvvvsyy...kvvvvvkyw.",
    "..kvvvvvk.....kvvvvvsyy.",
    "..kkvkkvk.....kvvvvvk...",
    "...kk..kk.....kk...kk...",
];
const SLIME: &[&str] = &[
    "........................",
    "........................",
    "........................",
    "....kkkk................",
    "...kwwggk...............",
    "..kwgggggk.....kkkkkk...",
    ".kwggkggkgk..kkwwggggkk.",
    ".kgggkggkgk.kwwggkggkggk",
    ".kggggggggk.kggggkggkggk",
    ".kdggggggdk.kdggggggggdk",
    ".kddddddddk.kddddddddddk",
    "..kkkkkkkk...kkkkkkkkkk.",
];
const TILES: &[&str] = &[
    "11111111111111111111111111111111111111111111111111111111111111111111111111111111",
    "11111111111111111111111111121211111111111111111111111111111111111111111111111111",
    "11111111111111111111111111112111111111111111111111111111111111111111111111111111",
    "11212111111111111111111111111111111111111111111111111111111111111111111111111111",
    "111211111111111111111111111111111111111111111111111111111111111111111111rrr11111",
    "11111111111111111111131311111111111111111111111111111111111111111111111rwrrr1111",
    "111111111111111111112313211111111111111y1111111111111111111111111111111rrrwr1111",
    "11111111111111111111123211111111111111ywy11111111111114444111111111111111s111111",
    "111111111111111111111111111111111111111y11111111111114555441111111111111ss111111",
    "11111111111111111111111111111111111111131111111111114554444111111111111111111111",
    "1111111111111111111111111111111111111133111111111111k44444k111111111111111111111",
    "11111111112121111111111111111111111111111111111111111kkkkk1111111111111111111111",
    "11111111111211111111111111111111121211111111111111111111111111111121211111111111",
    "11111111111111111111111111111111112111111111111111111111111111111112111111111111",
    "11111111111111111111111111111111111111111111111111111111111111111111111111111111",
    "11111111111111111111111111111111111111111111111111111111111111111111111111111111",
];
const HEART: &[&str] = &[".rr.rr.", "rwrrrrr", "rrrrrrr", ".rrrrr.", "..rrr..", "...r..."];
const LETTERS: &str = "0123456789:ACEILNOPRSUVW";
const FONT: &[&str] = &[
    "www..w..www.www.w.w.www.www.www.www.www......w...ww.www.www.w...ww...w..ww..ww...ww.w.w.w.w.w.w.",
    "w.w.ww....w...w.w.w.w...w.....w.w.w.w.w..w..w.w.w...w....w..w...w.w.w.w.w.w.w.w.w...w.w.w.w.w.w.",
    "w.w..w..www..ww.www.www.www..w..www.www.....www.w...ww...w..w...w.w.w.w.ww..ww...w..w.w.w.w.www.",
    "w.w..w..w.....w...w...w.w.w..w..w.w...w..w..w.w.w...w....w..w...w.w.w.w.w...w.w...w.w.w.w.w.www.",
    "www.www.www.www...w.www.www..w..www.www.....w.w..ww.www.www.www.w.w..w..w...w.w.ww..www..w..w.w.",
];

pub struct Art {
    pub hero: Vec<Image>,
    pub slime: Vec<Image>,
    pub tiles: Vec<Image>,
    pub heart: Image,
    font: Vec<Image>,
}

impl Art {
    pub fn new(atlas: &mut Atlas) -> Result<Self, Error> {
        let mut sheet = |rows: &[&str], cell_width| {
            let size = uvec2(rows[0].len() as u32, rows.len() as u32);
            let rgba = Vec::from_iter(rows.concat().chars().flat_map(|letter| color(letter).to_be_bytes()));
            atlas.add_sheet(size, &rgba, size.with_x(cell_width), ImageStyle::CRISP)
        };
        let (hero, slime, tiles) = (sheet(HERO, 12)?, sheet(SLIME, 12)?, sheet(TILES, 16)?);
        Ok(Self { hero, slime, tiles, heart: sheet(HEART, 7)?[0], font: sheet(FONT, 4)? })
    }

    pub fn letter(&self, letter: char) -> Option<Image> {
        LETTERS.find(letter).map(|index| self.font[index])
    }
}

fn color(letter: char) -> u32 {
    match letter {
        'k' => 0x0C0A18FF,
        'w' => 0xFFFFFFFF,
        'g' => 0xD0D0D0FF,
        'd' => 0x8C8C9CFF,
        'v' => 0x7A52D8FF,
        's' => 0xF0C8A0FF,
        'y' => 0xF4C048FF,
        'r' => 0xE0405CFF,
        '1' => 0x14262CFF,
        '2' => 0x1E3A3AFF,
        '3' => 0x2E5A4AFF,
        '4' => 0x34404EFF,
        '5' => 0x4E5E70FF,
        _ => 0,
    }
}
