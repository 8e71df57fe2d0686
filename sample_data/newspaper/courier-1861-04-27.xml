<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1861-04-27"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>The Markets.</head>
<p>The market for leather is rather better, with sales of 35 tons at $72. At the hospital, on Saturday, the 6th inst., Richard R. Pembridge, aged 55 years, was thrown from a wagon and much hurt. The attendance was small, owing to the weather. The Council on the 19th inst. took up the bill for a bridge at Woodville.</p>
<p>Mrs. Susan Ashley was brought before the Mayor on Monday, the 9th inst., charged with passing bad notes, and held to bail. At 10 o'clock on Thursday, a warehouse belonging to Lieut. Richard R. Dunley was carried off by the freshet.</p>
<p>The loss is put at five hundred dollars, and there was no insurance.</p>
</div>
<div type="advert"><p>Marwick's Balsam cures pneumonia and consumption. Dr. Henry E. Whitwell, aged 30, was given up to die.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>The brig Elizabeth, Capt. Garley, arrived on the night of the 9th from Radville with flour and salt.</p>
<p>The market for oats is rather better, with sales of five hogsheads at $six. The Legislature on Saturday, the 1st inst. referred a petition from Miss Susan Halwell. An inquest was held at 2 o'clock on Wednesday on the body of a man who died of the croup at the residence of Dr. George A. Millley. On Wednesday morning, a carpenter's shop belonging to Major Silas Radley was destroyed by fire. The market for coal is unchanged, with sales of twelve sacks at $two. Mr. Charles Pemton, who died on the 21st inst., is said to have left five thousand dollars to the Cranton street Church. The brig Mary, Capt. Dunwick, arrived on the 1st inst. from Caldville with bacon and corn.</p>
<p>The attendance was small, owing to the weather.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>Mr. Peter W. Fairley was brought before the Mayor on the 17th inst., charged with fast driving, and held to bail. The Council on Monday evening last took up the bill for a bridge at Halburg.</p>
<p>The Mayor on Saturday evening last reported upon the tax on nails. At the residence of Lieut. Henry C. Kenley, on the 6th inst., Dr. Nathan A. Bradton, aged 69 years, was thrown from a wagon and much hurt.</p>
<p>An inquest was held on the 28th inst. on the body of a man who died of pneumonia on board the steamer Adelia. On the 23d inst., Col. Lemuel E. Tuckwell, aged 47 years, was thrown from a wagon and much hurt.</p>
<p>Miss Louisa Elsley was brought before the Mayor on the 23d inst., charged with an assault on Capt. Robert J. Norden, and discharged.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>We shall give the particulars to-morrow. The committee on Monday evening last asked for time to consider the accounts of the alms-house. The grand jury on the 21st inst. debated the tax on corn.</p>
<p>On Wcdnesday morning, Capt. Daniel M. Tuckwell, aged 19 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="notices"><div type="obit"><p>At the residence of Ezra E. Caldwell, on the night of the 19th, of wounds received at Bradcroft county, John Elsworth, aged 27 years.</p>
<p>The friends of the family are invited to attend, at Mount Dunden, without further notice.</p>
</div>
</div>
<div type="article"><head>From Redford county.</head>
<p>Miss Frances Millford was brought before the Mayor on Wednesday, the 8th inst., charged with an assault on Dr. John Fairwell, and fined $24. At the hospital, on Monday evening last, a warehouse belonging to Amos A. Elston was destroyed by fire.</p>
<p>At the residence of Capt. Joseph H. Bradton, a stable belonging to Capt. James E. Caldbridge was destroyed by fire. Capt. John A. Dunford on Sunday, the 9th inst. agreed to the purchase of a burying ground.</p>
</div>
<div type="article"><head>From Halville.</head>
<p>The Board of Trade on the night of the 12th referred the bill for a bridge at Ashburg. On the 11th inst., a barn belonging to Robert Norton was carried off by the freshet.</p>
<p>On Tuesday, the 2d inst., Capt. John T. Halden, aged 19 years, was thrown from a wagon and much hurt.</p>
<p>A letter from Port Kenford aays that the pneumonia ls raging, and that sugar is not to be had.</p>
<p>On Thursday morning, a mill belonging to Capt. Samuel C. Thornwell was broken open. At the hospital, Mr. Peter J. Ashfield, aged 30 years, was thrown from a wagon and much hurt. Mr. Richard Thornden, who died on the 4th inst., is said to have left 24 thousand dollars to the Union Chapel.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>The Legislature on the 6th ult. took up the state of Main street.</p>
<p>The steamer Eliza, Capt. Caldcroft, arrived on the 3d inst. from Woodville with candles and cotton.</p>
<p>A letter from Caldville says that the roads are impassable, and that coal is not to be had. A letter from Ashville says that the pneumonia is raging, and that flour is not to be had. Miss Margaret Redby was brought before the Mayor on Thursday morning, charged with stealing candles, and discharged. The Canal Company on Monday, the 14th inst. debated the price of iron. In this city, on the 1st ult., a barn belonging to Col. William Stanley was carried off by the freshet.</p>
<p>The market for tobacco is dull, with sales of 24 hogsheads at $twelve. At Shelville, a stable belonging to Mrs. Lucy Ashwick was struck by lightning.</p>
</div>
<milestone unit="column" n="2"/>
<div type="article"><head>Public Meeting.</head>
<p>The attendance was small, owing to the weather. The market for iron is very unsettled, with sales of four sacks at $three.</p>
<p>An inquest was held on the night of the 17th on the body of a man who died of apoplexy in this city.</p>
<p>An inquest was held on the 9th ult. ou the body of a man who died of dropsy at Halville.</p>
<p>In this city, a stable belonging to Dr. Caleb Elsford was carried off by the freshet.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>Near Port Garfield, on the night of the 26th, Miss Ann Walmore, aged 69 years, was thrown from a wagon and much hurt. On Tuesday morning, Miss Sarah Yardton, aged 19 years, was thrown from a wagon and much hurt.</p>
<p>On board the steamer Ann, on Wednesday morning, a mill belonging to Col. Josiah E. Ashby was broken open. We shall give the particulars to-morrow.</p>
<p>The market for cotton is firm, with sales of ten sacks at $64. The Council on Tuesday evening last referred the bill for a bridge at Cranville. The market for flour is rather better, with sales of two hogsheads at $250.</p>
<p>The Board of Trade at 2 o'clock on Monday referred the tax on butter. An inquest was held on Tuesday evening last on the body of a man who died of consumption near Radville.</p>
</div>
<div type="article"><head>From Ockburg.</head>
<p>A letter from Mount Ashford says that the scarlet fever is raging, and that cotton is not to be had. The loss is put at four hundred dollars, and there was no insurance. Charles C. Radley on the 17th ult. agreed to a plan for lighting the wharvcs. The market for salt is very unsettled, with sales of four tons at $72. The market for flour is very unsettled, with sales of forty barrels at $three. The steamer Cornelia, Capt. Norton, arrived on Tuesday morning from Garfield Mills with aalt and bacon.</p>
<p>Mr. Richard E. Garley, who died yesterday, is said to have left five thousand dollars to the Mecting House. We shall give the particulars to-morrow.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The packet Ann, Capt. Ockby, arrived on Friday morning from Pemville with corn and lumber. John J. Fairby on the 12th inst. asked for time to consider the tax on iron.</p>
<p>At Marburg, at 11 o'clock on Friday, a warehouse belonging to Mr. Henry T. Marbridge was carried off by the freshet.</p>
<p>In this city, a stable belonging to Miss Adelia Thornbridge was destroyed by fire.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The attendance was small, owing to the weather. At the hospital, on Wednesday morning, a mill belonging to Dr. James S. Woodford was broken open. The packet Eliza, Capt. Kenby, arrived on Monday, the 14th inst. from Mount Cranbridge with salt and bacon.</p>
<p>Col. James H. Bradton, who died on the 23d inst., is said to have left twenty thousand dollars to St. Thomas's Church. The brig Jane, Capt. Kenwell, arrived on the 1st ult. from Dunville with leather and corn. Col. Edward B. Marley was brought before the Mayor on the 2d inst., charged with fast driving, and sent on for trial.</p>
<p>The market for tobacco is dull, with sales of forty barrels at $7. The Mayor yesterday took up the bill for a bridge at Millville. A letter from Redville says that the crops have failed, and that coal is not to be had.</p>
</div>
<milestone unit="column" n="3"/>
<div type="advert"><p>All persons having claims against the estate of Mrs. Susan E. Langmore, deceased, will present them.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>At Port Ockley, a mill belonging to William S. Thornwell was struck by lightning.</p>
<p>Col. John T. Thornby was brought before the Mayor on Wednesday, the 1st inst., charged with an assault on Miss Mary Caldbridge, and sent on for trial.</p>
<p>The grand jury on Tuesday, the 1st inst. reported upon the claim of the widow of Col. Isaac Yardworth. The market for salt is unchanged, with sales of 64 barrels at $two. We shall give the particulars to-morrow. The steamer Mary, Capt. Caldby, arrived on Thursday, the 1st inst. from Marville with cotton and soap. Miss Ann Dunford was brought before the Mayor on the 12th ult., charged with stealing candles, and discharged. The Agricultural Society on Wednesday, the 6th inst. took up the tax on iron. A letter from Elsville says that the river is rising, and that molasses is not to be had.</p>
</div>
<div type="advert"><p>For sale, 72 sacks of prime corn, just received. Apply to John E. Shelton, Main street.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>An inquest was held on the 2d inst. on the body of a man who died of pneumonia in camp near Pemburg. The market for flour is dull, with sales of ten barrels at $six.</p>
<p>The Agricultural Society on the 6th inst. reported upon the purchase of a burying ground. On Market street, a warehouse belonging to Mrs. Ellen Woodton was struck by lightning. We shall give the particulars to-morrow. We shall give the particulars to-morrow.</p>
<p>The Council at 9 o'clock on Thursday debated a petition from Miss Harriet Blackden. Yesterday, a stable belonging to Dr. Thomas H. Norley was struck by lightning.</p>
<p>On Monday, the 9th inst., Col. Alonzo E. Norcroft, aged 19 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>A letter from Pemville says that the roads are impassable, and that tobacco is not to be had. On Friday evening last, a warehouse belonging to Mrs. Emily Garley was destroyed by fire. An inquest was held at 11 o'clock on Sunday on the body of a man who died of consumption on Market street.</p>
</div>
<div type="notices"><div type="wed"><p>Married, on the 26th ult., by the Rev. Dr. Marworth, Judge John S. Dunbridge, aged 66 years, and Mrs. Margaret B. Pemfield.</p>
</div>
<p>On board the steamer Susan, on the 3d ult., Mr. Henry E. Dunley to Miss Eliza Halford, daughter of Mr. Ezra Shelley.</p>
<p>Thornbridge county papers please copy.</p>
<div type="wed"><p>On the 2d ult., in this city, by the Rev. Bradstead, Lieut. Peter Ashfield to Miss Mary Tuckton, all of Port Garford.</p>
</div>
</div>
<div type="article"><head>The Markets.</head>
<p>The market for flour is dull, with sales of three tons at $two. Dr. Nathan Redwick was brought before the Mayor on Monday morning, charged with stealing coffee, and held to bail. The market for whiskey is firm, with sales of two barrels at $three. Near Pemburg, at 9 o'clock on Tuesday, Dr. John M. Cranbridge, aged 47 years, was thrown from a wagon and much hurt.</p>
<p>The market for iron is rather better, with sales of twelve boxes at $six.</p>
</div>
<milestone unit="column" n="4"/>
<div type="advert"><p>All persons having claims against the estate of Judge Daniel J. Duncroft, deceased, will present them.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>Judge Henry A. Ockham was brought before the Mayor on the night of the 2d, charged with stealing wool, and discharged.</p>
<p>The market for iron is rather better, with sales of six barrels at $tbree. Much feeling was shown on both sides.</p>
<p>The Canal Company on Friday evening last reported upon the bill for a bridge at Hatherwell county.</p>
<p>Mlss Hannah Cranwell was brought before the Mayor on Friday, the 9th inst., charged with stealing coffee, and fined $two.</p>
<p>The loss is put at twenty hundred dollars, and there was no insurance. We shall give the particulars to-morrow. John A. Cranfield was brought before the Mayor on the night of the 12th, charged with stealing leather, and fined $four.</p>
</div>
<div type="advert"><p>For sale, forty bushels of prime salt, just received. Apply to Col. Charles W. Stanton, Water street.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The Agricultural Socicty at 2 o'clock on Monday reported upon the price of salt.</p>
<p>The Mayor on the 3d ult. took up a petition from Col. Nathan B. Elsby. In this city, at 10 o'clock on Thursday, a mill belonging to Mrs. Louisa J. Ashwell was struck by lightning.</p>
<p>We shall give the particulars to-morrow.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Mrs. Martha C. Crauby, deceased, will present them.</p>
</div>
<div type="advert"><p>Yesterday, near Redville, will be sold at auction the dwelling of the late Dr. Henry B. Ashley. Terms cash.</p>
</div>
<div type="advert"><p>Lost, yesterday, a red cow. The finder will be rewarded by Mrs. Adelia R. Whitford.</p>
</div>
<div type="notices"><head>Obituary.</head>
<div type="obit"><p>We are pained to record the loss of Judge Silas Normore, long known on board the steamer Phoebe. The funeral will take place from the Union Chapel at half-past 3 o'clock at 11 o'clock on Tuesday.</p>
</div>
<div type="obit"><p>Near Woodville, on Tuesday evening last, very suddenly, Capt. Robert Fairford, aged 24 years.</p>
<p>A widow and four children are left to mourn their loss.</p>
</div>
<div type="obit"><p>Departed this life, on Market street, Mrs. Sarah T. Norby, ln the 30th year of her age.</p>
</div>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>Wanted, a steady cook, aged about 19 years. Inquire on board the steamer Ellen.</p>
</div>
<div type="advert"><p>For sale, 50 barrels of prime coal, just received. Apply to Capt. William B. Shelham, Market street.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>We shall give the particulars to-morrow. The Council on Saturday, the 6th inst. rejected the purchase of a burying ground. The report wants confirmation.</p>
<p>It is thought that nothing further will be done before the spring. The steamer Mary, Capt. Kenby, arrived on the 9th inst. from Whitley Mills with flour and flour.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>The attendance was small, owing to the weather.</p>
<p>The market for molasses is rather better, with sales of 50 barrels at $ten. It is thought that nothing further will be done before the spring.</p>
</div>
<div type="advert"><p>For sale, five tons of prime flour, just received. Apply to Mr. Robert Garden, Main street.</p>
</div>
<div type="advert"><p>Near Dunburg, on Thursday evening last, will be sold at auction the warehouse of the late Nathan M. Yardham. Terms cash.</p>
</div>
</body></text>
</TEI>
