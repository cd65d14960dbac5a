package z3ed.rom;

import z3ed.api.Service;
import z3ed.api.ai.Phrasebook;

@Service(Phrasebook.class)
public final class Phrases implements Phrasebook {}
