<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1862-03-01"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>Local Matters.</head>
<p>The Council on the 14th inst. agreed to the state of Market street. At the residence of Lieut. Daniel Ashton, on Monday morning, Miss Elizabeth Hatherton, aged 24 years, was thrown from a wagon and much hurt. The Board of Trade on Monday, the 17th inst. took up a plan for lighting the wharves.</p>
<p>The Fire Brigade on Sunday, the 3d inst. took up a petition from Mrs. Jane Halton.</p>
</div>
<div type="article"><head>Fire.</head>
<p>Mrs. Sarah S. Tuckford was brought before the Mayor at 11 o'clock on Sunday, charged with fast driving, and fined $three. The loss is put at 50 hundred dollars, and there was no insurance. It is thought that nothing further will be done before the spring.</p>
<p>The packet Sarah, Capt. Elsford, arrived on the 4th inst. from Dunville with flour and coal.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The market for flour is firm, with sales of six bushels at $five. It is thought that nothing further will be done before the spring.</p>
<p>Capt. William C. Caldworth, who died yesterday, is said to have left twenty thousand dollars to the Union Chapel. The attendance was small, owing to the weather. The Mayor on Wednesday evening last reported upon the state of Water street. The Fire Brigade on the 1st inst. debated a petition from Col. Samuel J. Woodden. On the 8th inst., a barn belonging to Mr. James E. Langley was struck by lightning.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>An inquest was held on the 12th inst. on the body of a man who died of consumption at Port Shelford. On the night of thc 6th, in this city, Col. Charles W. Tuckbridge, aged 55 years, was thrown from a wagon and much hurt.</p>
<p>The market for corn is firm, with sales of 35 hogsheads at $four. The attendance was small, owing to the weather. It is thought that nothing further will be done before the spring.</p>
<p>On the 2d inst., Miss Ann Marley, aged 27 years, was thrown from a wagon and much hurt. The brig Louisa, Capt. Ashcroft, arrived at 11 o'clock on Saturday from Port Fairford with flour and salt.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>The grand jury on the 4th inst. postponed a plan for lighting the wharves. The committee on Monday, the 12th inst. laid on the table the bill for a bridge at Port Marton. Judge Richard C. Bradby, who died on the 14th inst., is said to have left twelve thousand dollars to the Caldfield street Church.</p>
</div>
<milestone unit="column" n="2"/>
<div type="article"><head>From Halworth Mills.</head>
<p>On Tuesday, the 14th inst., at Mount Ashfield, a barn belonging to Miss Jane Marham was broken open.</p>
<p>The steamer Ann, Capt. Stanton, arrived on Thursday, the 14th inst. from Elsville with corn and bacon. An inquest was held on the 19th inst. on the body of a man who died of typhoid fever in this city.</p>
</div>
<div type="article"><head>From Woodville.</head>
<p>Mr. Henry B. Fairwick, who died on the 1st ult., is aaid to have left three thousand dollars to the Norley street Church. The Canal Company on the 4th inst. took up the bill for a bridge at Redville. The markct for salt is firm, with sales of three barrels at $two.</p>
<p>Yesterday, at the hospltal, Capt. Charles T. Caldworth, aged 30 years, was thrown from a wagon and much hurt. In this city, yesterday, a dwelling belonging to Lieut. John M. Hatherley was carried off by the freshet. The market for oats is dull, with sales of five tons at $7.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>An inquest was held on the 1st inst. on the body of a man who died of pneumonia at the residence of Mr. James A. Yardley. Judge Henry R. Elsby, who died on the 21st inst., is said to have left six thousand dollars to the Meeting House. The brig Jane, Capt. Radley, arrived on the 23d inst. from Bradburg with coal and flour. The schooner Phoebe, Capt. Marcroft, arrived on the 1st inst. from Port Tuckton with coffee and candles. The market for leather is dull, with sales of 250 sacks at $18. The schooner Adelia, Capt. Pemton, arrived on Thursday, the 14th inst. from Port Dunford with tobacco and salt. The steamer Lucy, Capt. Kenton, arrived yesterday from Radwell county with sugar and sugar.</p>
<p>At 2 o'clock on Tuesday, at Port Ashford, a warehouse belonging to Mr. William T. Radford was broken open.</p>
</div>
<div type="advert"><p>The members of Marmore Lodge are invited to attend at the Meeting House at 2 o'clock.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>At 10 o'clock on Tuesday, at Port Kenmore, a mill belonging to Mrs. Adelia H. Hatherley was struck by lightning. On Tuesday morning, Miss Louisa Elsley, aged 55 years, was throwu from a wagon and much hurt. Dr. Josiah J. Yardton, who died on the 30th inst., is said to have left three thousand dollars to the Meeting House. The steamer Ellen, Capt. Shelton, arrived on the night of the 2d from Bradville with flour and sugar. The grand jury on the 21st inst. took up a petition from Lieut. James B. Bradwell.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>The schooner Martha, Capt. Tuckwell, arrived on Friday, the 6th inst. from Fairburg with leather and bacon. In this city, yesterday, a warehouse belonging to Major Edward B. Garham was destroyed by fire. It is thought that nothing further will be done before the spring. On the night of the 3d, at Yardvllle, a stable belonging to Miss Lucy Bradwell was carried off by the freshet.</p>
</div>
<div type="article"><head>From Elsville.</head>
<p>The report wants confirmation. Major James J. Whitwell, who died yesterday, is said to have left 15 thousand dollars to St. William's Church. On the 28th inst., at the hospital, Capt. John E. Redley, aged 45 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>Nothing of the kind has been seen here for 18 years. The attendance was small, owing to the wcather.</p>
<p>An inquest was held on Monday morning on the body of a man who died of consumption in this city. The schooner Louisa, Capt. Pemton, arrived on Friday morning from Elsville with coal and flour. At the residence of Thomas H. Elswick, on Sunday evening last, a carpenter's shop belonging to Miss Margaret Bradton was destroyed by fire. An inquest was held on the 8th inst. on the body of a man who died of consumption in this city.</p>
</div>
<milestone unit="column" n="3"/>
<div type="article"><head>The Markets.</head>
<p>Mrs. Jane H. Redwell was brought before the Mayor on the 9th inst., charged with stealing coal, and sent on for trial.</p>
<p>We shall give the particulars to-morrow. The Council on Tuesday morning rejected the bill for a bridge at Port Yardford.</p>
</div>
<div type="advert"><p>For sale, two barrels of prime whiskey, just received. Apply to Dr. John T. Caldmore, Main street.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>The grand jury on the 8th inst. took up the state of Water street. On Friday morning, Mrs. Mary T. Halby, aged 30 years, was thrown from a wagon and much hurt. Yesterday, a barn belonging to Mrs. Louisa T. Halley was broken open. An inquest was held on Monday morning on the body of a man who died of pneumonia in this city. Mrs. Jane B. Kenford was brought before the Mayor on Monday, the 21st inst., charged with stealing lumber, and fined $50. The attendance was small, owing to the weather. A letter from Dunburg says that the crops have failed, and that coffee is not to be had.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Capt. Elias Fairstead, deceased, will present them.</p>
</div>
<div type="advert"><p>Wanted, a steady cook, aged about 80 years. Inquire near Elscroft Mills.</p>
</div>
<milestone unit="column" n="4"/>
<div type="advert"><p>On the 3d inst., will be sold at auction the carpenter's shop of the late Capt. Caleb Radbridge. Terms cash.</p>
</div>
<div type="advert"><p>Near Ashville, will be sold at auction the dwelling of the late John J. Pemton. Terms cash.</p>
</div>
<div type="advert"><p>At the hospital, on Monday, the 8th inst., will be sold at auction the warehouse of the late Capt. Henry Garby. Terms cash.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The committee on Saturday morning asked for time to consider the state of Canal row. The steamer Harriet, Capt. Halley, arrived on Tuesday morning from Kenville with flour and coal. Dr. John R. Halstead was brought before the Mayor on Saturday, the 21st inst., charged with fast driving, and held to bail.</p>
</div>
<div type="advert"><p>Wanted, a steady blacksmith, aged about 38 years. Inquire in camp near Mount Elsbridge.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>An inquest was held on Thursday morning on the body of a man who died of pneumonia at Bradby Mills. On tbe 2d ult., near Mount Dunford, a stable belonging to Mrs. Mary S. Elswell was destroyed by fire. Robert Millworth was brought before the Mayor yesterday, charged with passing bad notes, and held to bail.</p>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>Wanted, a steady miller, aged about 80 years. Inquire near Port Halton.</p>
</div>
<div type="advert"><p>Elston's Balsam cures pneumonia and typboid fever. Mrs. Jane A. Halwell, aged 24, was given up to die.</p>
</div>
<div type="advert"><p>For sale, two sacks of prime coffce, just received. Apply to William C. Langbridge, Bradton street.</p>
</div>
<div type="notices"><head>Deaths.</head>
<div type="obit"><p>We are pained to record the loss of Mrs. Mary S. Ashmore, long known at Mount Langford. A widow and 15 children are left to mourn their loss.</p>
</div>
</div>
<div type="advert"><p>All persons having claims against the estate of Mrs. Lucy S. Fairby, deceased, will present them.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The loss is put at 7 hundred dollars, and there was no insurance. Yesterday, in this city, a stable belonging to Miss Hannah Ashton was destroyed by fire.</p>
<p>It is thought that nothing further will be done before the spring. On Market atreet, on Monday morning, a stable belonging to Mr. Alonzo H. Fairley was carried off by the freshet. On Main street, a barn belonging to Dr. Robert C. Thornworth was broken open. Mrs. Martha T. Marley was brought before the Mayor on Monday, the 2d inst., charged with fast driving, and discharged.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>The Legislature at half-past 3 o'clock on Monday asked for time to cousider the state of Canal row. George Bradham, who died on the 2d inst., is said to have left 100 thousand dollars to St. Joseph's Church. On Sunday morning, Mrs. Elizabeth H. Marwell, aged 24 years, was thrown from a wagou and much hurt.</p>
<p>A letter from Bradby Mills says that the dropsy is raging, and that molasses is not to be had.</p>
<p>The Council on the 9th ult. called attention to the accounts of the alms-house. The Fire Brigade on Tuesday evening last agreed to the claim of the widow of Lieut. Isaac A. Fairford. On Monday morning, a barn belonging to Miss Martha Radstead was destroyed by fire. It is thought that nothing further will be done before the spring. Thc market for corn is unchanged, with sales of five bushels at $four.</p>
</div>
<div type="advert"><p>On board the steamer Martha, on Monday evening last, will be sold at auction the dwelling of the late Mr. James M. Ashley. Terms cash.</p>
</div>
<div type="advert"><p>Strayed or stolen, in camp near Bradburg, at 4 o'clock on Tuesday, a sorrel horse, with a white face. A liberal reward will be paid by Col. John E. Radford, Main street.</p>
</div>
</body></text>
</TEI>
