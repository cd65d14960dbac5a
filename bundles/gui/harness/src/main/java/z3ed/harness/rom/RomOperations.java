package z3ed.harness.rom;

import z3ed.harness.operations.Operations;
import z3ed.workbench.api.Workbench;

/// The operations of `RomService`.
public final class RomOperations {
  private RomOperations() {}

  public static void addTo(Operations operations, Workbench workbench) {
    var reads = new Reads(workbench);
    operations.add("GetRomInfo", Reads.Nothing.class, _ -> reads.info());
    operations.add("ReadBytes", Reads.Span.class, reads::bytes);
    operations.add("ReadOverworldMap", Reads.WhichMap.class, reads::map);
    operations.add("ReadDungeonRoom", Reads.WhichRoom.class, reads::room);
    operations.add("ReadSprite", Reads.WhichSprite.class, reads::sprite);

    var gate = new Gate(workbench);
    operations.add("WriteBytes", Write.OfBytes.class, gate::write);
    operations.add("WriteOverworldTile", Write.OfOverworldTile.class, gate::write);
    operations.add("WriteDungeonTile", Write.OfDungeonTile.class, gate::write);
    operations.add("SubmitRomProposal", Gate.Submission.class, gate::submit);
    operations.add("GetProposalStatus", Gate.WhichProposal.class, gate::status);

    var snapshots = new Snapshots(workbench, gate);
    operations.add("CreateSnapshot", Snapshots.Wish.class, snapshots::create);
    operations.add("RestoreSnapshot", Snapshots.WhichSnapshot.class, snapshots::restore);
    operations.add("ListSnapshots", Snapshots.HowMany.class, snapshots::list);
  }
}
