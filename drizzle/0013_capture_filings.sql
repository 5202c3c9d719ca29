-- The trail holds what is recorded of a filing. A job may move its state without a revision.
CREATE TRIGGER capture AFTER UPDATE ON filings
  FOR EACH ROW EXECUTE FUNCTION capture_changes('state', 'attempts', 'cause', 'errors', 'protocol_file_id', 'updated_at');
