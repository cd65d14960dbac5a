package z3ed.palette.commands;

import z3ed.api.Service;
import z3ed.api.ai.Phrasebook;

@Service(Phrasebook.class)
public final class Phrases implements Phrasebook {}
