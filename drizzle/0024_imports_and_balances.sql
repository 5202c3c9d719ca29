-- Both are read in slices, each of which would otherwise unpack all that comes before it.
ALTER TABLE uploads ALTER COLUMN bytes SET STORAGE EXTERNAL;
--> statement-breakpoint
ALTER TABLE import_files ALTER COLUMN bytes SET STORAGE EXTERNAL;
--> statement-breakpoint
-- A preview is no business state.
CREATE TRIGGER capture AFTER UPDATE OF status ON imports
  FOR EACH ROW WHEN (NEW.status IN ('imported', 'removed')) EXECUTE FUNCTION capture_changes();
