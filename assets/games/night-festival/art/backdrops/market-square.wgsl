const LAMP = vec3f(0.42, 0.62, 0.9);
const HORIZON = 0.3;

// The dancing ground, which turns about the foot of the tower.
fn ground(p: vec2f, turned: f32) -> vec3f {
    let depth = 1.0 / (p.y - HORIZON + 0.12);
    let spot = vec2f(p.x * depth, (depth - 3.2) * 0.8);
    let radius = length(spot);
    let course = floor(radius * 3.5);
    let around = atan2(spot.y, spot.x) / TAU + turned;
    let chequer = saturate(0.5 + wave(around * 16.0 + 0.5 * course) * 5.0);
    let joint = saturate((0.5 - abs(fract(radius * 3.5) - 0.5)) * 14.0);
    let lit = vec3f(0.014, 0.018, 0.042) + LAMP * 0.13 / (1.0 + radius * radius * 1.3);
    return lit * (0.55 + 0.2 * joint + 0.25 * chequer);
}

fn tower(p: vec2f, behind: vec3f, turned: f32) -> vec3f {
    let x = abs(p.x);
    let dark = vec3f(0.012, 0.016, 0.04);
    let roof = max(abs(p.y - 0.16) - 0.035, x - 0.012 - (p.y - 0.125) * (p.y - 0.125) * 24.0);
    let posts = max(abs(x - 0.04 - p.y * 0.1) - 0.005, abs(p.y - 0.33) - 0.14);
    let drum = length(vec2f(x, p.y - 0.268)) - 0.03;
    let colour = mix(behind, dark, inside(min(min(roof, posts), drum), scene.pixel));
    // Each of its two decks is a round of striped cloth.
    let deck = select(vec2f(0.32, 0.095), vec2f(0.465, 0.14), p.y > 0.39);
    let across = p.x / deck.y;
    let hung = max(abs(p.y - deck.x - 0.014 * (1.0 - across * across)) - deck.y * 0.26, x - deck.y);
    let stripe = saturate(0.5 + wave(across * (2.0 + across * across) + turned * 18.0) * 3.0);
    return mix(colour, dark + LAMP * (0.04 + 0.09 * stripe) * (1.0 - 0.6 * across * across), inside(hung, scene.pixel));
}

// Circling the drum tower, under the strings of lanterns that spread from its roof.
fn backdrop(p: vec2f) -> vec3f {
    let turned = fract(scene.time * 0.018);
    let q = p - vec2f(0.0, HORIZON);
    var colour = vec3f(0.012, 0.014, 0.045) + LAMP * 0.13 / (1.0 + dot(q, q) * 22.0);
    let stall = p.x * 9.0 - turned * 40.0;
    let skyline = HORIZON - 0.005 - 0.025 * (1.0 - abs(fract(stall) * 2.0 - 1.0));
    colour *= 1.0 - 0.5 * inside(skyline - p.y, scene.pixel);
    if q.y > 0.0 {
        colour = mix(colour, ground(p, turned), saturate(q.y * 14.0));
    } else {
        colour += 0.4 * firework(p * 1.8, scene.time * 0.2, sign(p.x));
    }
    colour = tower(p, colour, turned);

    let spread = p - vec2f(0.0, 0.13);
    let sagged = vec2f(spread.x, spread.y * 1.5 - 0.45 * abs(spread.x) * (1.0 - abs(spread.x)));
    let radius = length(sagged);
    let aside = (fract((atan2(sagged.y, sagged.x) / TAU - turned) * 12.0) - 0.5) * TAU / 12.0;
    let lamp = vec2f(aside / 0.05, (fract(log2(radius + 0.001) * 3.5) - 0.5) / 0.3);
    let lit = saturate((1.0 - dot(lamp, lamp)) * 1.5) + 0.4 * inside(abs(aside) * radius - 0.0005, scene.pixel * 2.0);
    return exposed(colour * 1.25 + LAMP * 0.12 * lit * saturate(radius * 8.0 - 0.5) * saturate(1.6 - radius * 2.0));
}
